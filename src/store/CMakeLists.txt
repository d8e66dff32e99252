hairline_add_module(store
    SOURCES bundle.c calendar.c data_folder.c listener.c names.c removal.c saving.c store.c
            transfer.c waiting.c
            replays/replay.c replays/replay_file.c replays/replay_header.c replays/replay_link.c
            replays/replay_list.c
            runs/run_id.c runs/run_line.c runs/run_summary.c
            scores/checked_lines.c scores/progress.c scores/scores.c
            settings/ini.c settings/option.c settings/settings.c
    USES hairline_base hairline_game hairline_input)
