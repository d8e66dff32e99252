hairline_add_module(store
    SOURCES bundle.c calendar.c data_folder.c ini.c ledger.c listener.c option.c progress.c replay.c
            replay_file.c replay_header.c replay_list.c run_id.c run_line.c run_summary.c scores.c
            scores_file.c settings.c store.c transfer.c
    USES hairline_base hairline_game hairline_input)
