hairline_add_module(store
    SOURCES bindings.c calendar.c ini.c replay.c replay_file.c replay_list.c run_summary.c scores.c
            scores_file.c settings.c store.c
    USES hairline_base hairline_game)
