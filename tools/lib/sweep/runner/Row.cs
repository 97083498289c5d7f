using System;
using System.IO;
using System.Text;

namespace Sweep;

/// One call of one member: which sample each operand takes, and what was seen afterwards.
public sealed class Row
{
    readonly int[] _numbers;
    readonly StringBuilder _seen = new();
    bool _hasBegun;
    bool _hasReturned;

    Row(string line) => _numbers = Array.ConvertAll(line.Split(' '), ParseNumber);

    public int this[int operand] => _numbers[operand + 1];

    /// The arguments name a file of rows, the first row to run, and a file to which each adds a line.
    public static void RunAll(string[] arguments, Action<int, Row> call)
    {
        string[] lines = File.ReadAllLines(arguments[0]);
        using var results = new FileStream(arguments[2], FileMode.Create, FileAccess.Write, FileShare.ReadWrite);
        for (int i = ParseNumber(arguments[1]); i < lines.Length; i++)
        {
            results.Write(Encoding.UTF8.GetBytes(new Row(lines[i]).Run(call) + "\n"));
            results.Flush();
        }
        // A row may have started a thread that never ends.
        Environment.Exit(0);
    }

    /// The operands are made, so an exception from here on is the member's.
    public void Begin() => _hasBegun = true;

    public void Returned() => _hasReturned = true;

    public void See(string name, string text) => _seen.Append(' ').Append(name).Append(": ").Append(text);

    /// `=` and what was seen, `!` and the member's exception, or `?` if an operand could not be made.
    string Run(Action<int, Row> call)
    {
        Callbacks.Take();
        try
        {
            call(_numbers[0], this);
        }
        catch (Exception exception) when (_hasReturned)
        {
            See("then", Show.Thrown(exception));
        }
        catch (Exception exception)
        {
            return (_hasBegun ? "! " : "? ") + Show.Thrown(exception) + "\t" + Show.Text(exception.Message);
        }
        string callbacks = Callbacks.Take();
        if (callbacks.Length > 0) See("callbacks", callbacks);
        return "=" + _seen;
    }

    // `int.Parse` depends on the current culture, which some rows change.
    static int ParseNumber(string digits)
    {
        int number = 0;
        foreach (char digit in digits) number = number * 10 + (digit - '0');
        return number;
    }
}
