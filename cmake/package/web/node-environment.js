// Lets a program under Node.js see the real environment variables, as a native one does.
Module['preRun'] = [() => Object.assign(ENV, process.env)];

// SDL looks for gamepads there, and Node.js before 21 has no such object.
if (!globalThis.navigator) {
    globalThis.navigator = {};
}
