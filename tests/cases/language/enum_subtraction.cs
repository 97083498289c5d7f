// Which of the three subtractions on an enum is meant.
using static System.Console;

void Show<T>(T value) => WriteLine($"{typeof(T).Name} {value}");
Level level = Level.High;
Level? maybe = level;
short small = 1;
const int zero = 0;
Show(level - Level.Low);
Show(level - small);
Show(level - zero);
Show(level - (short)0);
Show((short)5 - level);
Show(maybe - small);
Show(small - maybe);
Show(maybe - zero);
level -= 1;
Show(level);
switch (level)
{
    case Level.Mid:
        goto case 0;
    case Level.Low:
        WriteLine("low");
        break;
}

enum Level : short
{
    Low,
    Mid,
    High
}
