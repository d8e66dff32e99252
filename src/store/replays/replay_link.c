#include "store/replays/replay_link.h"

#include "base/coder.h"
#include "base/crc.h"
#include "base/error.h"
#include "store/replays/replay_file.h"
#include "store/replays/replay_header.h"
#include "store/runs/run_line.h"

/* Only letters and digits, since chat programs take other signs for markup or for a link's end. */
static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum {
    LINK_FORMAT = 1,
    BASE = sizeof DIGITS - 1,
    BLOCK_SIZE = 8, /* bytes, which are written as this many digits: */
    BLOCK_DIGITS = 11,
    HEAD_SIZE =
        9, /* the format, the size of it all, the size of its stage, and a CRC of the rest */
    MOST_BLOCKS = (LINK_MAX_LENGTH - (sizeof LINK_MARK - 1)) / BLOCK_DIGITS,
};

/* ---- The run -------------------------------------------------------------------------------- */

/* Keys hold still for long, and a finger changes the tilt a little at a time, the way that it last
 * did. So each tick is packed as its change, with odds that go by the changes before it. */
typedef struct command_odds {
    bit_odds changes[16], switches[3][2];
    number_odds tilts[2][3];
    unsigned lately;
    int ways[2];
} command_odds;

static int8_t code_tilt(coder *link, command_odds *odds, int axis, int was, int now) {
    int change = coder_signed(link, &odds->tilts[axis][odds->ways[axis]], now - was);
    odds->ways[axis] = change == 0 ? odds->ways[axis] : 1 + (change > 0);
    return (int8_t)SDL_clamp(was + change, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
}

static uint16_t code_command(coder *link, command_odds *odds, uint16_t before, uint16_t packed) {
    bool changes = coder_bit(link, &odds->changes[odds->lately % 16], packed != before);
    odds->lately = 2 * odds->lately + changes;
    if (!changes) {
        return before;
    }
    const command was = command_unpack(before);
    command now = command_unpack(packed);
    now.x = code_tilt(link, odds, 0, was.x, now.x);
    now.y = code_tilt(link, odds, 1, was.y, now.y);
    now.focus = coder_bit(link, &odds->switches[0][was.focus], now.focus);
    now.fire = coder_bit(link, &odds->switches[1][was.fire], now.fire);
    now.ghost = coder_bit(link, &odds->switches[2][was.ghost], now.ghost);
    return command_pack(now);
}

/* `read` gets them, unless it is NULL; `written` gives them, unless that is. */
static void code_commands(coder *link, int32_t ticks, const uint16_t *written, uint16_t *read) {
    command_odds odds = {0};
    uint16_t last = command_pack((command){0});
    for (int32_t tick = 0; tick < ticks; tick++) {
        last = code_command(link, &odds, last, written ? written[tick] : last);
        if (read) {
            read[tick] = last;
        }
    }
}

/* ---- Out ------------------------------------------------------------------------------------ */

static bytes pack_run(const replay *self) {
    coder link = coder_for_writing();
    byte_odds letters = {0};
    replay addressed = *self;
    addressed.run.hash = 0;
    run_line line = run_line_print(&addressed.run);
    coder_text(&link, &letters, line.text, sizeof line.text);
    coder_text(&link, &letters, addressed.sender, sizeof addressed.sender);
    code_commands(&link, self->run.ticks, self->commands, NULL);
    return coder_finish(&link);
}

static bytes pack(const replay *self) {
    const bytes run = pack_run(self);
    writer whole = {.ran_out = !run.data};
    writer_put(&whole, (const uint8_t[HEAD_SIZE]){0}, HEAD_SIZE);
    writer_put(&whole, self->stage.data, self->stage.size);
    writer_put(&whole, run.data, run.size);
    SDL_free(run.data);
    bytes packed = writer_finish(&whole);
    uint8_t *cursor = packed.data;
    if (cursor) {
        replay_put_number(&cursor, LINK_FORMAT, 1);
        replay_put_number(&cursor, packed.size, 2);
        replay_put_number(&cursor, self->stage.size, 2);
        replay_put_number(&cursor, crc_of(cursor + 4, packed.size - HEAD_SIZE), 4);
    }
    return packed;
}

bytes replay_link_print(const replay *self) {
    const bytes packed = pack(self);
    reader blocks = reader_over(packed.data, packed.size);
    writer text = {.ran_out = !packed.data};
    writer_print(&text, "%s", LINK_MARK);
    while (blocks.at < blocks.size) {
        uint64_t block = reader_little(&blocks, 4);
        block |= (uint64_t)reader_little(&blocks, 4) << 32;
        for (int i = 0; i < BLOCK_DIGITS; i++, block /= BASE) {
            writer_put(&text, &DIGITS[block % BASE], 1);
        }
    }
    SDL_free(packed.data);
    return writer_finish(&text);
}

/* ---- In ------------------------------------------------------------------------------------- */

/* After the mark, even if its signs have been escaped. NULL if there is none. */
static const char *find_digits(const char *text) {
    static const char *const MARKS[] = {LINK_MARK, "%23run=", "#run%3D", "%23run%3D"};
    for (size_t i = 0; i < SDL_arraysize(MARKS); i++) {
        const char *found = SDL_strstr(text, MARKS[i]);
        if (found) {
            return found + SDL_strlen(MARKS[i]);
        }
    }
    return NULL;
}

bool replay_link_is_in(const char *text) {
    return find_digits(text) != NULL;
}

/* Passes over all that is no digit, and over an escape such as "%20". -1 at the text's end. */
static int take_digit(const char **text) {
    for (; **text; ++*text) {
        const char *digit = SDL_strchr(DIGITS, **text);
        if (digit) {
            ++*text;
            return (int)(digit - DIGITS);
        }
        *text += **text == '%' && (*text)[1] && (*text)[2] ? 2 : 0;
    }
    return -1;
}

static bool take_blocks(const char **text, uint8_t *packed, size_t first, size_t end) {
    for (uint8_t *cursor = packed + first * BLOCK_SIZE; first < end; first++) {
        uint64_t block = 0;
        uint64_t weight = 1;
        for (int i = 0; i < BLOCK_DIGITS; i++, weight *= BASE) {
            int digit = take_digit(text);
            if (digit < 0) {
                return false;
            }
            block += weight * (uint64_t)digit;
        }
        replay_put_number(&cursor, block, BLOCK_SIZE);
    }
    return true;
}

static read_status cut_short(void) {
    return replay_damaged("it is cut short; ask for the whole of it, or for its file");
}

static read_status garbled(void) {
    return replay_damaged("it was cut or changed on its way; ask for it again, or for its file");
}

static read_status take_run(replay *self, reader parcel, reader packed) {
    coder link = coder_for_reading(packed.bytes, packed.size);
    byte_odds letters = {0};
    run_line line;
    char sender[SENDER_NAME_SIZE];
    game_setup setup;
    if (!coder_text(&link, &letters, line.text, sizeof line.text) ||
        !coder_text(&link, &letters, sender, sizeof sender) || !sender[0]) {
        return garbled();
    }
    read_status status = run_line_parse(span_of(line.text), &self->run);
    status = status == READ_OK ? replay_take_baggage(self, span_of(sender), parcel) : status;
    if (status != READ_OK || !run_id_resolve(&self->run.id, &setup)) {
        return status == READ_OK ? READ_NEWER : status;
    }
    if (!replay_reserve(self, self->run.ticks + 1)) {
        return READ_FAILED;
    }
    SDL_memset(self->checksums, 0,
               (size_t)(self->run.ticks / TICKS_PER_SECOND) * sizeof *self->checksums);
    code_commands(&link, self->run.ticks, NULL, self->commands);
    return link.in.ran_out ? garbled() : READ_OK;
}

static read_status parse(replay *self, const char *text) {
    uint8_t packed[MOST_BLOCKS * BLOCK_SIZE] = {0};
    reader head = reader_over(packed, HEAD_SIZE);
    if (!take_blocks(&text, packed, 0, 2)) {
        return cut_short();
    }
    const uint32_t format = reader_byte(&head);
    const size_t size = reader_little(&head, 2);
    const size_t stage_size = reader_little(&head, 2);
    if (size > sizeof packed || size < HEAD_SIZE + stage_size) {
        return garbled();
    }
    if (!take_blocks(&text, packed, 2, (size + BLOCK_SIZE - 1) / BLOCK_SIZE)) {
        return cut_short();
    }
    if (reader_little(&head, 4) != crc_of(packed + HEAD_SIZE, size - HEAD_SIZE) || format == 0) {
        return garbled();
    }
    if (format > LINK_FORMAT) {
        error_set("it is from a newer release (link format %d)", (int)format);
        return READ_NEWER;
    }
    reader rest = reader_over(packed + HEAD_SIZE, size - HEAD_SIZE);
    const reader parcel = reader_part(&rest, stage_size);
    return take_run(self, parcel, reader_part(&rest, rest.size - rest.at));
}

read_status replay_link_parse(replay *self, const char *text) {
    const char *digits = find_digits(text);
    replay_clear(self);
    read_status status = digits ? parse(self, digits) : replay_damaged("it holds no challenge");
    if (status != READ_OK) {
        replay_clear(self);
    }
    return status;
}
