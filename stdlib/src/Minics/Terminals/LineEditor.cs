using System;
using System.Collections.Generic;
using System.IO;

namespace Minics.Terminals;

/// <summary>Reads a terminal a line at a time. It echoes each key, and erases at Backspace.</summary>
internal sealed class LineEditor : TextReader
{
    /// <summary>What is left of a line that is being read a character at a time, with its Enter.</summary>
    private readonly List<ConsoleKeyInfo> _entered = [];

    private int _next;

    public static LineEditor Instance => field ?? Once.Set(ref field, new LineEditor());

    private bool HasEntered => _next < _entered.Count;

    public override int Peek()
    {
        lock (Keyboard.Gate)
        {
            if (!HasEntered)
                Edit(keepsAllKeys: true);
            return HasEntered ? _entered[_next].KeyChar : -1;
        }
    }

    public override int Read()
    {
        lock (Keyboard.Gate)
            return HasEntered || Edit(keepsAllKeys: true) ? _entered[_next++].KeyChar : -1;
    }

    public override int Read(char[] buffer, int index, int count)
    {
        lock (Keyboard.Gate)
        {
            Span<char> room = IO.StreamErrors.CheckedPart(buffer, index, count);
            int total = 0;
            if (count > 0 && Peek() >= 0)
            {
                while (total < count && HasEntered)
                    room[total++] = _entered[_next++].KeyChar;
            }
            return total;
        }
    }

    public override string ReadLine() => ReadLine(out _);

    public string ReadLine(out bool endsInEnter)
    {
        lock (Keyboard.Gate)
        {
            endsInEnter = false;
            if (!HasEntered)
                Edit(keepsAllKeys: false);
            if (!HasEntered)
                return null;
            endsInEnter = _entered[^1].Key == ConsoleKey.Enter;
            var line = new char[_entered.Count - _next - (endsInEnter ? 1 : 0)];
            for (int i = 0; i < line.Length; i++)
                line[i] = _entered[_next + i].KeyChar;
            _next = _entered.Count;
            return new string(line).Replace("\0", "");
        }
    }

    public ConsoleKeyInfo ReadKey(bool echoes)
    {
        lock (Keyboard.Gate)
        {
            if (HasEntered)
                return _entered[_next++];
            ConsoleKeyInfo key = Keyboard.ReadKey();
            if (echoes && key.KeyChar != '\0')
                Screen.Echo(key.KeyChar.ToString());
            return key;
        }
    }

    /// <summary>Backspace does not move up from the start of a row, so a line that has wrapped needs more.</summary>
    private static void Erase()
    {
        int width = Screen.Size.Width;
        if (width > 0 && Screen.IsCapable && Keyboard.AskCursorPosition() is (0, > 0 and var top))
            Screen.Echo(Screen.MoveTo(width - 1, top - 1) + "\e[K");
        else
            Screen.Echo("\b \b");
    }

    /// <summary>Takes keys until Enter, or gives false at the end of the input. Some keys have no character.</summary>
    private bool Edit(bool keepsAllKeys)
    {
        _entered.Clear();
        _next = 0;
        while (true)
        {
            ConsoleKeyInfo key = Keyboard.ReadKey();
            if (key.KeyChar == Keyboard.EndOfInput)
                return false;
            if (key.Key == ConsoleKey.Backspace && _entered.Count > 0)
            {
                _entered.RemoveAt(_entered.Count - 1);
                Erase();
            }
            else if (key.Key != ConsoleKey.Backspace && (keepsAllKeys || key.KeyChar != '\0'))
            {
                _entered.Add(key);
                Screen.Echo(EchoOf(key));
            }
            if (key.Key == ConsoleKey.Enter)
                return true;
        }
    }

    /// <summary>A surrogate pair is shown once it is whole.</summary>
    private string EchoOf(ConsoleKeyInfo key) => key switch
    {
        { Key: ConsoleKey.Enter } => "\n",
        { Key: ConsoleKey.Tab } => " ",
        { KeyChar: '\0' } => "",
        _ when char.IsHighSurrogate(key.KeyChar) => "",
        _ when char.IsLowSurrogate(key.KeyChar) && _entered.Count > 1 =>
            new string([_entered[^2].KeyChar, key.KeyChar]),
        _ => key.KeyChar.ToString()
    };
}
