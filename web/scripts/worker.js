// A worker. Its first message is the compiled program, and each one after that is a task.

import start from "./tasks.js";
import { runTask } from "./worker-port.js";

onmessage = ({ data: program }) => {
  const started = start({ module_or_path: program });
  onmessage = ({ data: task }) => runTask(started, task);
};
