hairline_add_test(audio_mixer SOURCES test_mixer.c recording.c USES hairline_audio)
hairline_add_test(audio_music SOURCES test_music.c recording.c USES hairline_audio)
hairline_add_test(audio_limiter SOURCES test_limiter.c USES hairline_audio)
hairline_add_test(audio_device SOURCES test_device.c USES hairline_audio)
