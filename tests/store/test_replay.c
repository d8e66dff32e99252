#include "art/art.h"
#include "base/crc.h"
#include "base/integer.h"
#include "game/catalog.h"
#include "script.h"
#include "store/replays/replay_file.h"
#include "support/test.h"

#include <SDL.h>

enum { SECOND = TICKS_PER_SECOND, FORMAT_AT = 8, RULES_AT = 10, TICKS_AT = 56, WORDS_AT = 64 };

typedef struct rig {
    art *pictures;
    game_state *game;
    replay made, read;
    bytes file;
} rig;

static rig rig_record(int32_t ticks, int hold) {
    rig self = {.pictures = art_load(catalog_classic()->rules, NULL)};
    assert_non_null(self.pictures);
    self.game = game_create(art_kit(self.pictures));
    script_record(&self.made, self.game, 7, ticks, hold);
    self.file = replay_encode(&self.made);
    return self;
}

static void rig_release(rig *self) {
    SDL_free(self->file.data);
    replay_clear(&self->made);
    replay_clear(&self->read);
    game_destroy(self->game);
    art_destroy(self->pictures);
}

static void expect_error(const char *words) {
    if (!SDL_strstr(SDL_GetError(), words)) {
        fail_msg("expected \"%s\" in \"%s\"", words, SDL_GetError());
    }
}

static read_status parse_resealed(rig *self) {
    uint32_t crc = SDL_SwapLE32(crc_of(self->file.data, self->file.size - 4));
    SDL_memcpy(self->file.data + self->file.size - 4, &crc, 4);
    return replay_parse(&self->read, self->file.data, self->file.size);
}

TEST(the_crc_is_the_standard_one) {
    assert_int_equal(crc_of("123456789", 9), 0xCBF43926U);
}

TEST(every_command_survives_packing) {
    for (int i = 0; i < 31 * 31 * 8; i++) {
        command in = {(int8_t)(i / 8 % 31 - 15), (int8_t)(i / 248 - 15), i & 1, i & 2, i & 4};
        command out = command_unpack(command_pack(in));
        assert_true(command_pack(in) < 1 << COMMAND_BITS);
        assert_true(in.x == out.x && in.y == out.y && in.focus == out.focus &&
                    in.fire == out.fire && in.ghost == out.ghost);
    }
}

TEST(a_file_gives_back_the_same_run) {
    static const int32_t lengths[] = {0, 1, SECOND - 1, SECOND, 10 * SECOND + 7};
    for (size_t i = 0; i < SDL_arraysize(lengths); i++) {
        rig self = rig_record(lengths[i], 19);
        assert_int_equal(replay_parse(&self.read, self.file.data, self.file.size), READ_OK);
        assert_true(run_is_same(&self.read.run, &self.made.run));
        assert_int_equal(self.read.run.id.fingerprint,
                         game_kit_fingerprint(art_kit(self.pictures), catalog_classic()));
        assert_true(replay_verify(&self.read, self.game));
        assert_int_equal(game_ticks(self.game), lengths[i]);
        assert_int_equal(game_hash(self.game), self.made.run.hash);
        rig_release(&self);
    }
}

TEST(a_minute_of_the_most_restless_input_fits_16_kb) {
    rig self = rig_record(60 * SECOND, 1);
    assert_in_range(self.file.size, 14000, 16000);
    rig_release(&self);
}

TEST(every_cut_and_every_flipped_bit_is_refused) {
    rig self = rig_record(3 * SECOND, 9);
    for (size_t size = 0; size < self.file.size; size++) {
        assert_int_equal(replay_parse(&self.read, self.file.data, size), READ_DAMAGED);
        expect_error(size == 0 ? "empty" : "cut short");
    }
    for (size_t bit = 0; bit < 8 * self.file.size; bit++) {
        self.file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_not_equal(replay_parse(&self.read, self.file.data, self.file.size), READ_OK);
        assert_int_equal(self.read.run.ticks, 0);
        self.file.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    uint8_t longer[1000] = {0};
    assert_true(self.file.size < sizeof longer);
    SDL_memcpy(longer, self.file.data, self.file.size);
    assert_int_equal(replay_parse(&self.read, longer, self.file.size + 1), READ_DAMAGED);
    expect_error("too long");
    rig_release(&self);
}

/* In a file of format 1, whose fields have fixed places. */
TEST(impossible_contents_are_refused_even_under_a_right_crc) {
    enum { IDLE_TICKS = 522 };
    static const struct {
        size_t at;
        uint8_t value;
        read_status status;
        const char *words;
    } changes[] = {
        {0, 'X', READ_DAMAGED, "not a Hairline replay"},
        {FORMAT_AT, 4, READ_NEWER, "newer release (replay format 4)"},
        {RULES_AT, 200, READ_NEWER, "newer release (rules version 200)"},
        {12, RANKING_COUNT, READ_DAMAGED, "impossible"},
        {13, 100, READ_DAMAGED, "impossible"},
        {TICKS_AT + 3, 0x7F, READ_DAMAGED, "24 hours"},
        {TICKS_AT, IDLE_TICKS % 256 + 1, READ_DAMAGED, "fewer commands"},
        {TICKS_AT, IDLE_TICKS % 256 - 1, READ_DAMAGED, "more commands"},
        {WORDS_AT, 31, READ_DAMAGED, "full tilt"},
    };
    rig self = {0};
    assert_int_equal(file_read(FIXTURES "/replays/idle.hlr", 1000, &self.file), READ_OK);
    assert_int_equal(self.file.data[TICKS_AT], IDLE_TICKS % 256);
    for (size_t i = 0; i < SDL_arraysize(changes); i++) {
        uint8_t was = self.file.data[changes[i].at];
        self.file.data[changes[i].at] = changes[i].value;
        assert_int_equal(parse_resealed(&self), changes[i].status);
        expect_error(changes[i].words);
        self.file.data[changes[i].at] = was;
    }
    assert_int_equal(parse_resealed(&self), READ_OK);
    rig_release(&self);
}

TEST(verifying_names_the_first_second_that_differs) {
    rig self = rig_record(5 * SECOND + 60, 30);
    for (int second = 6; second >= 1; second--) {
        int32_t last = int_min(second * SECOND, self.made.run.ticks) - 1;
        command other = command_unpack(self.made.commands[last]);
        other.y = (int8_t)(other.y > 0 ? -COMMAND_FULL_TILT : COMMAND_FULL_TILT);
        self.made.commands[last] = command_pack(other);
        char words[32];
        SDL_snprintf(words, sizeof words, "in second %d", second);
        assert_false(replay_verify(&self.made, self.game));
        expect_error(words);
        assert_int_equal(game_ticks(self.game), self.made.run.ticks);
    }
    rig_release(&self);
}

TEST(verifying_recomputes_the_score) {
    rig self = rig_record(SECOND, 30);
    self.made.run.score = 999999;
    assert_false(replay_verify(&self.made, self.game));
    expect_error("claims a score of 999999, but its commands score 0");
    rig_release(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crc_is_the_standard_one),
        cmocka_unit_test(every_command_survives_packing),
        cmocka_unit_test(a_file_gives_back_the_same_run),
        cmocka_unit_test(a_minute_of_the_most_restless_input_fits_16_kb),
        cmocka_unit_test(every_cut_and_every_flipped_bit_is_refused),
        cmocka_unit_test(impossible_contents_are_refused_even_under_a_right_crc),
        cmocka_unit_test(verifying_names_the_first_second_that_differs),
        cmocka_unit_test(verifying_recomputes_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
