; Installs for one user, so it needs no administrator. package.sh defines VERSION, FILES, ICON and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Ripple
OutFile "${OUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
XPStyle on
BrandingText "Ripple ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Ripple
VIAddVersionKey FileDescription "Ripple's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Ripple authors, under the MIT licence"

!include LogicLib.nsh
!include Integration.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ripple"
!define COMMAND "Software\Microsoft\Windows\CurrentVersion\App Paths\ripple.exe"
!define ENDING "Software\Classes\.ripple"
!define TYPE "Ripple.Scene"

InstallDir "$LOCALAPPDATA\Programs\Ripple"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    File /oname=ripple.scr "${FILES}/ripple.exe"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Ripple.lnk" "$INSTDIR\ripple.exe"
    WriteRegStr HKCU "${COMMAND}" "" "$INSTDIR\ripple.exe"

    WriteRegStr HKCU "${ENDING}" "" "${TYPE}"
    WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Ripple scene"
    WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\ripple.exe,0"
    WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\ripple.exe" "%1"'
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName Ripple
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\ripple.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Ripple authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Files go by name, since the folder may hold the user's own. Preferences and work stay.
Section Uninstall
    ; Windows may keep the screensaver's path in its short form.
    ReadRegStr $0 HKCU "Control Panel\Desktop" SCRNSAVE.EXE
    GetFullPathName /SHORT $1 "$INSTDIR\ripple.scr"

    ClearErrors
    Delete "$INSTDIR\ripple.exe"
    Delete "$INSTDIR\ripple.scr"
    ${If} ${Errors}
        MessageBox MB_ICONSTOP "Ripple is still running. Close it, and uninstall again." /SD IDOK
        Abort
    ${EndIf}
    ${If} $0 == "$INSTDIR\ripple.scr"
    ${OrIf} $0 == $1
        DeleteRegValue HKCU "Control Panel\Desktop" SCRNSAVE.EXE
    ${EndIf}
    Delete "$INSTDIR\tools\ffmpeg.exe"
    Delete "$INSTDIR\tools\ffprobe.exe"
    Delete "$INSTDIR\tools\ffmpeg-licence.txt"
    RMDir "$INSTDIR\tools"
    Delete "$INSTDIR\ripple.com"
    Delete "$INSTDIR\ripple-licence.txt"
    Delete "$INSTDIR\ripple-libraries.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Ripple.lnk"

    ReadRegStr $0 HKCU "${ENDING}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "${ENDING}"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${TYPE}"
    DeleteRegKey HKCU "${COMMAND}"
    DeleteRegKey HKCU "${ENTRY}"
    ${NotifyShell_AssocChanged}
SectionEnd
