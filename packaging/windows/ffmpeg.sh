#!/usr/bin/env bash
# ffmpeg.sh PREFIX builds ffmpeg.exe and ffprobe.exe in PREFIX/bin, with only what src/video and
# src/export ask of them. x264 puts both under the GPL, so PREFIX/sources keeps what they were
# built from. Sources that are already there are used, and the others come from apt.
# shellcheck disable=SC2317 # the recipes are called by name
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
system='ffmpeg on Windows' prefix=$(realpath -m "$1") toolchain=$here/toolchain.cmake
tools=x86_64-w64-mingw32-
compiler=${tools}gcc-posix archiver=${tools}ar
optimise=-O1 # it builds sooner than -O2, and most of the work is done in assembly
jpeg_simd=unused kept_sources=$prefix/sources
# shellcheck source=packaging/recipes.sh
source "$here/../recipes.sh"

# gcc keeps AVX vectors on a stack that Windows aligns to only 16 bytes.
safe_avx=-Wa,-muse-unaligned-vector-move

# The containers are those that command_add_input allows, and then those of a clip's own frames.
# The last are how ffmpeg recognises what an MPEG stream holds.
demuxers=(mov matroska avi gif apng mpegts mpegps ogg flv asf mxf nut yuv4mpegpipe
    rawvideo image_png_pipe mpegvideo m4v h264 hevc aac mp3 ac3)
video_decoders=(h264 hevc libvpx_vp8 libvpx_vp9 libdav1d mpeg1video mpeg2video mpeg4 h263 flv
    msmpeg4v3 wmv1 wmv2 theora prores mjpeg dvvideo gif apng png ffv1 rawvideo)
sound_decoders=(aac aac_latm mp2float mp3float libopus vorbis flac alac ac3 eac3 wmav{1,2} amrnb
    pcm_{u8,s16le,s16be,s24le,s24be,s32le,f32le,alaw,mulaw,dvd,bluray})
parsers=(h264 hevc vp8 vp9 av1 mpegvideo mpeg4video h263 vp3 mjpeg gif png
    aac aac_latm mpegaudio opus vorbis flac ac3)
encoders=(libx264 libvpx_vp9 libwebp gif png ffv1 rawvideo aac libopus)
muxers=(mp4 webm webp gif nut image2pipe rawvideo)
filters=(bwdif crop fillborders format fps lutrgb overlay pad palettegen paletteuse rotate scale
    setparams setpts setsar settb tonemap tpad trim zscale
    adelay aformat aloop apad aresample asetpts atrim concat)

recipe_x264() {
    CC=$compiler ./configure --prefix="$prefix" --host="${tools%-}" --cross-prefix="$tools" \
        --enable-static --bit-depth=8 --chroma-format=420 --disable-{cli,opencl,interlaced}
    sed -i "s/-O3/$optimise/" config.mak
    touch .depend # or it would read every file twice
    make -j "$jobs" install-lib-static
}

# High bit depth is for HDR. Its AVX is left out, for a quicker build.
recipe_libvpx() {
    PATH=${PATH#"$work/bin:"} # its macros read symbols, so quick-nasm.sh cannot expand them
    CROSS=$tools CC=$compiler CXX=${tools}g++-posix LD=$compiler ./configure --prefix="$prefix" \
        --target=x86_64-win64-gcc --as=nasm --enable-vp9-highbitdepth --extra-cflags="$optimise" \
        --disable-{examples,tools,docs,unit-tests,vp8-encoder,postproc,avx,avx2,avx512} \
        --disable-{webm-io,libyuv,dependency-tracking}
    make -j "$jobs" install
}

recipe_dav1d() {
    printf '%s\n' '[binaries]' "c = '$compiler'" "ar = '$archiver'" "windres = '${tools}windres'" \
        '[host_machine]' "system = 'windows'" "endian = 'little'" "cpu_family = 'x86_64'" \
        "cpu = 'x86_64'" >../cross.ini
    meson setup ../made --cross-file ../cross.ini --prefix "$prefix" --libdir lib \
        --default-library static --optimization "${optimise#-O}" -Denable_{tools,tests}=false
    ninja -C ../made -j "$jobs" install
}

recipe_opus() {
    rm -f {src,celt}/*{demo,compare}.c
    with_compiler opus '-DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF -Iinclude -Icelt -Isilk -Isilk/float' \
        {src,celt,silk,silk/float}/*.c
    headers . include/*.h
    module opus -lopus
}

recipe_libwebp() {
    with_compiler webp '' src/{enc,utils}/*.c \
        src/dsp/{alpha_processing,cost,dec,enc,filters,lossless,lossless_enc}{,_sse2}.c \
        src/dsp/{rescaler,ssim,upsampling,yuv}{,_sse2}.c src/dsp/{cpu,dec_clip_tables}.c sharpyuv/*.c
    headers webp src/webp/*.h
    module libwebp -lwebp
}

# Each call adds to the library. zimg chooses among the instruction sets as it runs.
recipe_zimg() {
    local common="-DZIMG_X86 -Isrc/zimg $safe_avx"
    with_compiler zimg "$common" src/zimg/*/*.cpp src/zimg/*/x86/*{x86,x86util,sse,sse2}.cpp
    with_compiler zimg "$common -mavx" src/zimg/*/x86/*_avx.cpp
    with_compiler zimg "$common -mavx -mf16c" src/zimg/*/x86/*_ivb.cpp
    with_compiler zimg "$common -mavx2 -mf16c -mfma" src/zimg/*/x86/*_avx2.cpp
    headers . src/zimg/api/zimg.h
    module zimg '-lzimg -lstdc++'
}

recipe_ffmpeg() {
    ./configure --target-os=mingw32 --arch=x86_64 --cross-prefix="$tools" --cc="$compiler" \
        --pkg-config=pkg-config --pkg-config-flags=--static --optflags="$optimise" \
        --extra-ldflags=-static \
        --disable-{everything,autodetect,network,avdevice,postproc,doc,debug,avx512,avx512icl} \
        --enable-{gpl,w32threads,zlib} --enable-lib{x264,vpx,dav1d,opus,webp,zimg} \
        --enable-protocol={file,pipe} "${demuxers[@]/#/--enable-demuxer=}" \
        "${video_decoders[@]/#/--enable-decoder=}" "${sound_decoders[@]/#/--enable-decoder=}" \
        "${parsers[@]/#/--enable-parser=}" "${encoders[@]/#/--enable-encoder=}" \
        "${muxers[@]/#/--enable-muxer=}" "${filters[@]/#/--enable-filter=}" \
        --enable-bsf={aac_adtstoasc,extract_extradata} --fatal-warnings
    make -j "$jobs" ffmpeg.exe ffprobe.exe
    install -D -t "$prefix/bin" ffmpeg.exe ffprobe.exe
    rm COPYING.{GPLv3,LGPLv3} # no part that is built asks for these
}

begin ffmpeg
install -D "$here/quick-nasm.sh" "$work/bin/nasm"
PATH=$work/bin:$PATH
# In two queues, since configuring uses only one processor.
build libvpx opus zlib &
trap wait EXIT
build x264 dav1d libwebp zimg
wait $!
build ffmpeg
rm -rf "$work"
