import type { RuntimeFiles } from "../download.ts";

export function fileNamed(files: RuntimeFiles, name: string): Blob {
  const file = files[name];
  if (!file) throw new Error(`the runtime has no file ${name}`);
  return file;
}

/** Makes this worker's `fetch` give files that are already here, for a library that wants them. */
export function serveFiles(files: RuntimeFiles): void {
  self.fetch = (url) => {
    const path = url instanceof Request ? url.url : url.toString();
    return Promise.resolve(new Response(fileNamed(files, path.slice(path.lastIndexOf("/") + 1))));
  };
}
