Task.Yield();
Task.Delay(1).ConfigureAwait(false);
_ = Task.Delay(1);
Action later = () => { Task.Delay(1); };
Plain();

static void Plain() { Task.Delay(1); }
