// `? [` and `(Name<T>)` each have two readings.
using static System.Console;

int[] numbers = [4];
bool yes = true;
WriteLine(numbers?[0]);
int[] picked = yes ? [1] : [2];
WriteLine(picked[0]);
Action<int> show = (Show<int>);
show(3);
static void Show<T>(T value) => WriteLine(value);
