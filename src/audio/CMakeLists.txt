hairline_add_module(audio
    SOURCES audio.c band.c echo.c effect.c limiter.c mixer.c music.c skim_tone.c tune.c voice.c
            tunes/belt.c tunes/core.c tunes/glacier.c tunes/reef.c tunes/wreck.c
    USES hairline_game hairline_sdl2 $<$<BOOL:${UNIX}>:m>)
