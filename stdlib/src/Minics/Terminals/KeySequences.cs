using System;

namespace Minics.Terminals;

/// <summary>
/// The keys that characters and control sequences stand for, on xterm, rxvt, SCO's and Linux's consoles and their
/// kin. A sequence that is not known is read as its characters.
/// </summary>
internal static class KeySequences
{
    private const char Escape = '\e';
    private const int LongestNumber = 5;
    private const ConsoleModifiers Shift = ConsoleModifiers.Shift;
    private const ConsoleModifiers Alt = ConsoleModifiers.Alt;
    private const ConsoleModifiers Control = ConsoleModifiers.Control;

    /// <summary>The key with which some text starts. A terminal sends each key whole, so none is waited for.</summary>
    public static ConsoleKeyInfo Parse(string text, out int length)
    {
        length = 1;
        if (text[0] != Escape || text.Length == 1)
            return Character(text[0], withAlt: false);
        // Some terminals say Alt with a further escape.
        int start = text[1] == Escape ? 1 : 0;
        int end = start + 2;
        ConsoleKeyInfo key = text.AsSpan(start) switch
        {
            [_, '[', _, ..] => ControlSequence(text, ref end),
            [_, 'O', _, ..] => SingleShift(text[end++]),
            _ => default
        };
        if (key.Key != ConsoleKey.None)
        {
            length = end;
            return Press(key.Key, key.Modifiers | (start == 1 ? Alt : 0), key.KeyChar);
        }
        if (text.Length > 2 || text[1] == Escape)
            return Character(Escape, withAlt: false);
        length = 2;
        return Character(text[1], withAlt: true);
    }

    /// <summary>Gives -1 if there are no digits.</summary>
    public static int ReadNumber(string text, ref int at)
    {
        int start = at;
        int number = 0;
        for (; at < text.Length && at - start < LongestNumber && char.IsAsciiDigit(text[at]); at++)
            number = number * 10 + (text[at] - '0');
        return at == start ? -1 : number;
    }

    private static ConsoleKeyInfo Press(ConsoleKey key, ConsoleModifiers modifiers = 0, char character = '\0') =>
        new(character, key, (modifiers & Shift) != 0, (modifiers & Alt) != 0, (modifiers & Control) != 0);

    private static ConsoleKeyInfo Character(char character, bool withAlt)
    {
        ConsoleKey key = character switch
        {
            '\r' or '\n' => ConsoleKey.Enter,
            '\t' => ConsoleKey.Tab,
            '\b' or '\u007F' => ConsoleKey.Backspace,
            Escape => ConsoleKey.Escape,
            ' ' => ConsoleKey.Spacebar,
            '+' => ConsoleKey.Add,
            '-' => ConsoleKey.Subtract,
            '*' => ConsoleKey.Multiply,
            '/' => ConsoleKey.Divide,
            '.' => ConsoleKey.OemPeriod,
            ',' => ConsoleKey.OemComma,
            '\0' => ConsoleKey.D2,
            <= '\u001A' => ConsoleKey.A + (character - 1),
            < ' ' => ConsoleKey.D4 + (character - '\u001C'),
            >= 'a' and <= 'z' => ConsoleKey.A + (character - 'a'),
            _ => char.IsAsciiLetterOrDigit(character) ? (ConsoleKey)character : ConsoleKey.None
        };
        bool withControl = character < ' ' && character is not ('\r' or '\t' or Escape);
        bool hasCharacter =
            !withControl || key is ConsoleKey.Enter or ConsoleKey.Backspace || (key >= ConsoleKey.A && !withAlt);
        return new ConsoleKeyInfo(
            hasCharacter ? character : '\0',
            key,
            char.IsAsciiLetterUpper(character),
            withAlt && key != ConsoleKey.None,
            withControl);
    }

    /// <summary>
    /// What follows `ESC [`: a letter, or a number and a mark, with `;` and the modifiers perhaps between.
    /// </summary>
    private static ConsoleKeyInfo ControlSequence(string text, ref int at)
    {
        if (text.AsSpan(at) is ['[', >= 'A' and <= 'E' and var letter, ..])
        {
            at += 2;
            return Press(ConsoleKey.F1 + (letter - 'A'));
        }
        int number = ReadNumber(text, ref at);
        if (number < 0)
            return BareLetter(text[at++]);
        if (text.AsSpan(at) is [';', >= '2' and <= '8' and var digit, var final, ..])
        {
            at += 3;
            // One less than the digit has a bit each for Shift, Alt and Control.
            int bits = digit - '1';
            ConsoleModifiers modifiers =
                ((bits & 1) != 0 ? Shift : 0) | ((bits & 2) != 0 ? Alt : 0) | ((bits & 4) != 0 ? Control : 0);
            return Press(final == '~' ? Numbered(number) : number == 1 ? Lettered(final) : ConsoleKey.None, modifiers);
        }
        return at == text.Length ? default : text[at++] switch
        {
            '~' => Press(Numbered(number)),
            '$' => Press(Numbered(number), Shift),
            '^' => Press(Numbered(number), Control),
            '@' => Press(Numbered(number), Control | Shift),
            _ => default
        };
    }

    private static ConsoleKeyInfo BareLetter(char letter) => letter switch
    {
        >= 'A' and <= 'D' or 'F' or 'H' => Press(Lettered(letter)),
        'G' => Press(ConsoleKey.PageDown),
        'I' => Press(ConsoleKey.PageUp),
        'Z' => Press(ConsoleKey.Tab, Shift),
        >= 'M' and <= 'X' => Press(ConsoleKey.F1 + (letter - 'M')),
        'Y' => Press(ConsoleKey.F1, Shift),
        >= 'a' and <= 'd' when Host.Variable("TERM") is ['r', 'x', 'v', 't', ..] =>
            Press(Lettered((char)(letter - 'a' + 'A')), Shift),
        >= 'a' and <= 'j' => Press(ConsoleKey.F3 + (letter - 'a'), Shift),
        >= 'k' and <= 'v' => Press(ConsoleKey.F1 + (letter - 'k'), Control),
        _ => default
    };

    /// <summary>What follows `ESC O`: the cursor keys and the keypad in their application modes.</summary>
    private static ConsoleKeyInfo SingleShift(char letter) => letter switch
    {
        'E' => Press(ConsoleKey.Home),
        'M' => Press(ConsoleKey.Enter, 0, '\r'),
        >= 'P' and <= 'Z' => Press(ConsoleKey.F1 + (letter - 'P')),
        >= 'a' and <= 'd' => Press(Lettered((char)(letter - 'a' + 'A')), Shift),
        'j' => Press(ConsoleKey.Multiply, 0, '*'),
        'k' => Press(ConsoleKey.Add, 0, '+'),
        'm' => Press(ConsoleKey.Subtract, 0, '-'),
        'o' => Press(ConsoleKey.Divide, 0, '/'),
        'n' => Press(ConsoleKey.Delete),
        'p' => Press(ConsoleKey.Insert),
        'q' or 'w' => Press(ConsoleKey.End),
        'r' => Press(ConsoleKey.DownArrow),
        's' => Press(ConsoleKey.PageDown),
        't' => Press(ConsoleKey.LeftArrow),
        'u' => Press(ConsoleKey.NoName),
        'v' => Press(ConsoleKey.RightArrow),
        'x' => Press(ConsoleKey.UpArrow),
        'y' => Press(ConsoleKey.PageUp),
        _ => Press(Lettered(letter))
    };

    private static ConsoleKey Lettered(char letter) => letter switch
    {
        'A' => ConsoleKey.UpArrow,
        'B' => ConsoleKey.DownArrow,
        'C' => ConsoleKey.RightArrow,
        'D' => ConsoleKey.LeftArrow,
        'E' => ConsoleKey.NoName,
        'F' => ConsoleKey.End,
        'H' => ConsoleKey.Home,
        >= 'P' and <= 'S' => ConsoleKey.F1 + (letter - 'P'),
        _ => ConsoleKey.None
    };

    /// <summary>The gaps are those between the groups of keys on a VT220.</summary>
    private static ConsoleKey Numbered(int number) => number switch
    {
        1 or 7 => ConsoleKey.Home,
        2 => ConsoleKey.Insert,
        3 => ConsoleKey.Delete,
        4 or 8 => ConsoleKey.End,
        5 => ConsoleKey.PageUp,
        6 => ConsoleKey.PageDown,
        >= 11 and <= 15 => ConsoleKey.F1 + (number - 11),
        >= 17 and <= 21 => ConsoleKey.F6 + (number - 17),
        >= 23 and <= 26 => ConsoleKey.F11 + (number - 23),
        28 or 29 => ConsoleKey.F15 + (number - 28),
        >= 31 and <= 34 => ConsoleKey.F17 + (number - 31),
        _ => ConsoleKey.None
    };
}
