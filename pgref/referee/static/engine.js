// The page's end of worker.js. Send one request at a time.
export async function startEngine(settings, language, onProgress) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const send = (message) =>
    new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("reply" in data) resolve(JSON.parse(data.reply));
        else reject(new Error(data.failure));
      };
      worker.postMessage(message);
    });
  await send({ settings, language });
  return (request) => send(JSON.stringify(request));
}
