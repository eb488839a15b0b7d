/** esbuild gathers these into dist/webview.css. */
declare module '*.css';
