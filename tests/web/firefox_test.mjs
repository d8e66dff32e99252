import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Firefox } from './firefox.mjs';
import { CALM_SEED, Player } from './player.mjs';
import { Site } from './site.mjs';

test('in Firefox a crash is scored, and it and a run under way outlast a reload', async () => {
    const site = await new Site().open();
    const firefox = new Firefox();
    try {
        const player = new Player(await firefox.open(), site);
        await player.visit('?seed=1');
        await player.press('Enter');
        const [crashed] = await player.waitForRuns(1);
        await player.visit(`?seed=${CALM_SEED}`);
        await player.startRun();
        await player.look('firefox');
        await player.visit();
        assert.ok((await player.waitForRuns(2)).includes(crashed));
    } finally {
        await firefox.close();
        site.close();
    }
});
