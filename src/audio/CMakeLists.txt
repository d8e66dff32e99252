hairline_add_module(audio
    SOURCES audio.c echo.c effect.c limiter.c mixer.c music.c skim_tone.c tune.c voice.c world_tunes.c
    USES hairline_game hairline_sdl2 $<$<BOOL:${UNIX}>:m>)
