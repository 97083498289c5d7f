using System.Runtime.CompilerServices;
using System.Text;

var log = new Log { Threshold = 2 };
Make(log).Write(Level(1), $"skipped {Noisy(1)}");
Make(log).Write(Level(3), $"kept {Noisy(2),4:X2} and {"text"}");
Brackets brackets = $"a{1}b{Noisy(3)}c{Noisy(4)}";
Console.WriteLine(brackets.Text);

static Log Make(Log log) { Console.WriteLine("receiver"); return log; }
static int Level(int level) { Console.WriteLine("level"); return level; }
static int Noisy(int value) { Console.WriteLine($"evaluated {value}"); return value; }

class Log
{
    public int Threshold;
    public void Write(int level, [InterpolatedStringHandlerArgument("", "level")] Entry entry) => Console.WriteLine(entry.Text);
}

[InterpolatedStringHandler]
ref struct Entry
{
    readonly StringBuilder text;
    public Entry(int length, int holes, Log log, int level, out bool enabled)
    {
        enabled = level >= log.Threshold;
        text = new StringBuilder($"[{length} {holes}] ");
    }
    public string Text => text.ToString();
    public void AppendLiteral(string value) => text.Append(value);
    public void AppendFormatted<T>(T value, int alignment = 0, string format = null) => text.Append($"<{value}|{alignment}|{format}>");
}

[InterpolatedStringHandler]
struct Brackets(int length, int holes)
{
    public string Text = $"{length}/{holes}";
    public bool AppendLiteral(string value) => (Text += value).Length < 20;
    public bool AppendFormatted(int value) => (Text += $"({value})").Length < 10;
}
