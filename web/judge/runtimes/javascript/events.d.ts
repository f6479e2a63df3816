// Named by its file, since the bare name means Node's own module.
declare module "events/events.js" {
  export { EventEmitter as default } from "node:events";
}
