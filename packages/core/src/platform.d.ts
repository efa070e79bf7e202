// The only globals beyond ECMAScript that the core uses. Browsers, workers and Node all have them.
declare function btoa(text: string): string;
declare function atob(base64: string): string;
