// Lets a program under Node.js see the real environment variables, as a native one does.
Module['preRun'] = [() => Object.assign(ENV, process.env)];
