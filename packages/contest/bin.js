#!/usr/bin/env node
// A package manager links a command only if its file is there, which in a clone is before any build.
import './dist/command/main.js';
