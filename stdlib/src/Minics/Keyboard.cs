using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>Turns what a terminal sends into key presses.</summary>
internal static class Keyboard
{
    private const char Escape = '\u001B';
    private const int SequenceMilliseconds = 20;
    private const int ReplyMilliseconds = 500;

    /// <summary>Keys that arrived while a reply from the terminal was awaited.</summary>
    private static readonly List<string> s_early = new List<string>();

    public static bool HasKey()
    {
        Terminal.ReadKeys(true);
        Terminal.Flush();
        bool waiting = s_early.Count > 0 || Terminal.HasInput(0);
        Terminal.ReadKeys(false);
        return waiting;
    }

    public static ConsoleKeyInfo ReadKey()
    {
        if (s_early.Count == 0)
        {
            Terminal.ReadKeys(true);
            s_early.Add(ReadSequence());
            Terminal.ReadKeys(false);
        }
        string sequence = s_early[0];
        s_early.RemoveAt(0);
        return sequence.Length <= 2
            ? Plain(sequence[sequence.Length - 1], sequence.Length == 2)
            : new ConsoleKeyInfo('\0', Special(sequence.Substring(2)), false, false, false);
    }

    public static ValueTuple<int, int> AskCursorPosition()
    {
        Terminal.ReadKeys(true);
        Terminal.Write(Terminal.Output, Escape + "[6n", false);
        Terminal.Flush();
        ValueTuple<int, int>? position = null;
        while (!position.HasValue && Terminal.HasInput(ReplyMilliseconds))
        {
            string reply = ReadSequence();
            string[] parts = reply.Split('[', ';', 'R');
            if (parts.Length == 4 && int.TryParse(parts[1], out int row) && int.TryParse(parts[2], out int column))
                position = ValueTuple.Create(column - 1, row - 1);
            else
                s_early.Add(reply);
        }
        Terminal.ReadKeys(false);
        return position.GetValueOrDefault();
    }

    private static string ReadSequence()
    {
        string sequence = ReadChar().ToString();
        while (sequence[0] == Escape && !IsComplete(sequence) && Terminal.HasInput(SequenceMilliseconds))
            sequence += ReadChar();
        return sequence;
    }

    private static char ReadChar()
    {
        int next = Terminal.ReadChar(true);
        return next >= 0 ? (char)next : throw new InvalidOperationException("The terminal has closed.");
    }

    private static bool IsComplete(string sequence) =>
        sequence.Length == 2
            ? sequence[1] != '[' && sequence[1] != 'O'
            : sequence.Length > 2 && sequence[sequence.Length - 1] >= '@';

    private static ConsoleKeyInfo Plain(char c, bool alt)
    {
        ConsoleKey key = c switch
        {
            '\n' => ConsoleKey.Enter,
            '\r' => ConsoleKey.Enter,
            '\t' => ConsoleKey.Tab,
            '\b' => ConsoleKey.Backspace,
            '\u007F' => ConsoleKey.Backspace,
            Escape => ConsoleKey.Escape,
            ' ' => ConsoleKey.Spacebar,
            '+' => ConsoleKey.Add,
            '-' => ConsoleKey.Subtract,
            '*' => ConsoleKey.Multiply,
            '/' => ConsoleKey.Divide,
            '.' => ConsoleKey.OemPeriod,
            ',' => ConsoleKey.OemComma,
            _ => char.IsAsciiLetterOrDigit(c) ? (ConsoleKey)char.ToUpperInvariant(c) : ConsoleKey.None
        };
        bool control = key == ConsoleKey.None && c >= 1 && c <= 26;
        return new ConsoleKeyInfo(
            c == '\n' ? '\r' : c, control ? ConsoleKey.A + (c - 1) : key, char.IsAsciiLetterUpper(c), alt, control);
    }

    private static ConsoleKey Special(string code)
    {
        char last = code[code.Length - 1];
        if (last != '~')
            return last switch
            {
                'A' => ConsoleKey.UpArrow,
                'B' => ConsoleKey.DownArrow,
                'C' => ConsoleKey.RightArrow,
                'D' => ConsoleKey.LeftArrow,
                'F' => ConsoleKey.End,
                'H' => ConsoleKey.Home,
                _ => char.IsBetween(last, 'P', 'S') ? ConsoleKey.F1 + (last - 'P') : ConsoleKey.None
            };
        int.TryParse(code.Split(';', '~')[0], out int number);
        return number switch
        {
            1 => ConsoleKey.Home,
            2 => ConsoleKey.Insert,
            3 => ConsoleKey.Delete,
            4 => ConsoleKey.End,
            5 => ConsoleKey.PageUp,
            6 => ConsoleKey.PageDown,
            _ =>
                number >= 11 && number <= 24
                    ? ConsoleKey.F1 + (number - (number > 22 ? 13 : number > 16 ? 12 : 11))
                    : ConsoleKey.None
        };
    }
}
