// The framework entry points hold only types.
export {};
