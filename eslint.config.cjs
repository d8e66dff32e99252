const js = require('@eslint/js');
const globals = require('globals');

const page = {
    ...globals.browser, Module: 'readonly', showFailure: 'readonly', failToDownload: 'readonly',
};

module.exports = [
    js.configs.recommended,
    {
        rules: {
            'curly': 'error',
            'eqeqeq': 'error',
            'max-len': ['error', 100],
            'max-lines-per-function': ['error', 45],
            'no-var': 'error',
            'prefer-const': 'error',
        },
    },
    { files: ['src/web/*.js'], languageOptions: { globals: page } },
    // Parts of the tests run inside the page.
    { files: ['tests/web/*.mjs'], languageOptions: { globals: { ...page, ...globals.node } } },
    {
        files: ['*.cjs', 'cmake/**/*.js'],
        languageOptions: { globals: { ...globals.node, Module: 'readonly', ENV: 'readonly' } },
    },
];
