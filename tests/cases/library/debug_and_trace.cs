// Debug and Trace format their messages though nobody listens, and a holding assertion skips its holes.
using System.Diagnostics;

Debug.Assert(true, $"{Loud.Make("a")}");
Debug.Assert(true, $"{Loud.Make("b")}", $"{Loud.Make("c")}");
Trace.Assert(true, $"{Loud.Make("d")}");
Debug.WriteIf(false, $"{Loud.Make("e")}");
Debug.WriteIf(true, $"{Loud.Make("f"),4}");
Debug.WriteLineIf(false, $"{Loud.Make("g")}", "category");
Debug.Write(Loud.Make("h"));
Debug.WriteIf(false, Loud.Make("i"));
Trace.WriteLine(Loud.Make("j"), "category");
Trace.TraceError("{0}", Loud.Make("k"));
Trace.TraceError("{1}");

Try(() => Debug.WriteLine("{1}", 1));
Try(() => Debug.Print("{1}", 1));
Try(() => Trace.TraceWarning("{1}", 1));

Debug.Indent();
Trace.Indent();
Console.WriteLine($"{Debug.IndentLevel} {Trace.IndentLevel} {Trace.IndentSize}");
Debug.IndentLevel = -3;
Debug.IndentSize = -1;
Debug.Unindent();
Debug.AutoFlush = false;
Console.WriteLine($"{Debug.IndentLevel} {Trace.IndentSize} {Debug.AutoFlush} {Trace.AutoFlush}");

try
{
    Debug.Assert(1 > 2, $"{Loud.Make("l")}");
}
finally
{
    Console.WriteLine("not reached");
}

static void Try(Action action)
{
    try { action(); }
    catch (FormatException) { Console.WriteLine("bad format"); }
}

class Loud(string name)
{
    public static Loud Make(string name)
    {
        Console.WriteLine($"made {name}");
        return new Loud(name);
    }

    public override string ToString()
    {
        Console.WriteLine($"formatted {name}");
        return name;
    }
}
