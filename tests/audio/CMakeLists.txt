hairline_add_test(audio_mixer SOURCES test_mixer.c recording.c USES hairline_audio)
hairline_add_test(audio_music SOURCES test_music.c recording.c USES hairline_audio)
hairline_add_test(audio_limiter SOURCES test_limiter.c USES hairline_audio)
hairline_add_test(audio_device SOURCES test_device.c USES hairline_audio)
# It unplugs its device by way of /dev/full.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    hairline_add_test(audio_recovery SOURCES test_recovery.c USES hairline_audio)
    target_compile_definitions(test_audio_recovery PRIVATE _DEFAULT_SOURCE)
endif()
