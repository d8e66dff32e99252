import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

import { inChromium, inEveryBrowser } from './browsers.mjs';
import { ink, projectPath, until } from './player.mjs';

const [DRAW, UNDO, FLY, SEND, SEND_IT] = [[380, 186], [400, 16], [605, 16], [477, 284], [320, 119]];
const DOWNLOAD = 3;
const SCORE_TO_BEAT = [220, 60, 200, 90];
const VERDICT = [340, 120, 160, 14];

/** A link that the desktop made, and what `--verify` says of the run in it. */
const [DESKTOP_LINK, DESKTOP_RUN] =
    readFileSync(projectPath('tests/fixtures/challenge-1/link.txt'), 'utf8').trim().split('\n');

function onDesktop(folder, ...words) {
    return spawnSync(process.env.DESKTOP, ['--data-dir', join(folder, 'desktop'), ...words], {
        env: { ...process.env, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
        encoding: 'utf8', timeout: 4000,
    });
}

async function onPhone(player) {
    await player.tab.resize(844, 390, 2, true);
    await player.visit();
    await player.tab.run(() => {
        navigator.canShare = () => true;
        navigator.share = async (data) => window.shared = data;
    });
    await player.tap(...DRAW);
}

async function stroke(player, y) {
    await player.tab.touch('touchStart', await player.onPage(220, y));
    await player.tab.touch('touchMove', await player.onPage(400, y + 20));
    await player.tab.touch('touchEnd');
}

const draftsOf = async (player) =>
    Object.entries(await player.stored()).filter(([name]) => /own-draft/.test(name));

const seesChallenge = (player) => until('the score to beat is shown', async () =>
    (await player.find(ink('GOLD'), SCORE_TO_BEAT)).count > 80);

const seesResults = (player) => until('it is a draw', async () =>
    (await player.find(ink('FLAME'), VERDICT)).count > 100);

/** Takes away the gem and the rock, so that a ship that does nothing finishes. */
async function drawAndSend(author) {
    await onPhone(author);
    await author.tap(...UNDO);
    await author.tap(...UNDO);
    await stroke(author, 70);
    await author.look('phone-draw');
    await author.tap(...FLY);
    await until('the run is stored', async () => (await author.stored())['replays/last.hlr']);
    return until('the share sheet is offered', async () => {
        await author.tap(...SEND);
        await author.tap(...SEND_IT);
        return author.tab.run(() => window.shared?.url);
    });
}

inEveryBrowser('a drawing from a phone is raced, and its answer opens there and on a desktop',
    async (friend, { newFriend }) => {
    const author = await newFriend();
    const link = await drawAndSend(author);
    assert.ok(link.startsWith(`${author.site.address}#run=`) && link.length < 2000);
    await friend.visit(`${new URL(link).hash}.`);
    await seesChallenge(friend);
    await friend.look('challenge');
    await friend.press('Enter');
    await seesResults(friend);
    await friend.look('challenge-results');
    await friend.press('Tab', 'Enter');
    await friend.chooseRow(DOWNLOAD);
    const file = await friend.downloaded('.hlr');
    assert.deepEqual(Object.keys(await friend.stored()).filter((name) => /\//.test(name)), []);
    const answer = (await friend.clipboard()).match(/#run=\w+$/)[0];

    assert.equal(onDesktop(dirname(file), '--verify', file).status, 0);
    assert.equal(onDesktop(dirname(file), author.site.address + answer).stderr, '');
    assert.match(onDesktop(dirname(file), answer.slice(0, -20)).stderr, /cut short/);
    await author.visit(answer);
    await seesChallenge(author);
});

inEveryBrowser('a desktop\'s link earns the same run', async (player) => {
    await player.visit(DESKTOP_LINK.match(/#run=\w+/)[0]);
    await seesChallenge(player);
    await player.chooseRow(1);
    await player.press('Tab');
    await player.chooseRow(DOWNLOAD);
    const file = await player.downloaded('.hlr');
    assert.equal(onDesktop(dirname(file), '--verify', file).stdout.split('\n')[1], DESKTOP_RUN);
});

inChromium('a drawing survives a reload, and is drawn on', async (player) => {
    await onPhone(player);
    await stroke(player, 70);
    await player.tab.reload();
    await player.waitForStart();
    const [name, first] = await until('it is stored', async () => (await draftsOf(player))[0]);
    await player.look('phone-title-again');
    await player.tap(...DRAW);
    await stroke(player, 250);
    await until('it has grown', async () => (await player.stored())[name].length > first.length);
    assert.equal((await draftsOf(player)).length, 1);
});
