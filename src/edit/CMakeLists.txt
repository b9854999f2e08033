ripple_part(edit
    SOURCES arranging.c autosaver.c earlier_work.c editor.c edits.c export_options.c finder.c framing.c glide.c history.c
        handles.c knobs.c recorder.c saving.c toolbox.c tools.c trail.c workspace.c
    USES ripple_view)
