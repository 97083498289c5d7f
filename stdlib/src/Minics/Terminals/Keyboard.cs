using System;
using System.Text;

namespace Minics.Terminals;

/// <summary>What the terminal sends: key presses, and its replies about the cursor.</summary>
internal static class Keyboard
{
    public const char EndOfInput = '\u0004';

    private const int ReadSize = 1024;

    /// <summary>
    /// How long a reply is awaited, in nanoseconds: longer, unless the terminal has already failed to give one.
    /// </summary>
    private const long FirstReplyLimit = 10_000_000_000;

    private const long LaterReplyLimit = 500_000_000;

    private static string s_unread = "";
    private static Decoder s_decoder;
    private static bool s_hasBeenSilent;

    /// <summary>Locked by a thread that takes keys.</summary>
    public static object Gate { get; } = new();

    public static bool HasKey()
    {
        Terminal.ReadKeys();
        return s_unread != "" || Terminal.AwaitInput(0);
    }

    public static ConsoleKeyInfo ReadKey()
    {
        Terminal.ReadKeys();
        while (s_unread == "")
        {
            if (!Receive())
                s_unread = EndOfInput.ToString();
        }
        ConsoleKeyInfo key = KeySequences.Parse(s_unread, out int length);
        s_unread = s_unread.Substring(length);
        return key;
    }

    /// <summary>Keys that arrive before the reply stay unread. Gives the top left corner if there is none.</summary>
    public static (int Left, int Top) AskCursorPosition()
    {
        lock (Keyboard.Gate)
        {
            Terminal.ReadKeys();
            int searchFrom = s_unread.Length;
            Screen.Echo("\e[6n");
            long deadline = Host.MonotonicNanoseconds() + (s_hasBeenSilent ? LaterReplyLimit : FirstReplyLimit);
            while (deadline - Host.MonotonicNanoseconds() is > 0 and var timeLeft)
            {
                if (Terminal.AwaitInput(timeLeft) && !Receive())
                    break;
                if (TakeReply(searchFrom) is { } position)
                    return position;
            }
            s_hasBeenSilent = true;
            return (0, 0);
        }
    }

    public static void ForgetEncoding() => s_decoder = null;

    private static bool Receive()
    {
        var bytes = new byte[ReadSize];
        int count = Terminal.ReadBytes(bytes);
        var text = new char[Console.InputEncoding.GetMaxCharCount(ReadSize)];
        Decoder decoder = s_decoder ??= Console.InputEncoding.GetDecoder();
        s_unread += new string(text, 0, decoder.GetChars(bytes, 0, count, text, 0));
        return count > 0;
    }

    /// <summary>A reply is `ESC [ row ; column R`.</summary>
    private static (int Left, int Top)? TakeReply(int searchFrom)
    {
        for (int start = searchFrom; start < s_unread.Length; start++)
        {
            if (s_unread.AsSpan(start) is not ['\e', '[', ..])
                continue;
            int at = start + 2;
            int row = KeySequences.ReadNumber(s_unread, ref at);
            if (row < 0 || s_unread.AsSpan(at++) is not [';', ..])
                continue;
            int column = KeySequences.ReadNumber(s_unread, ref at);
            if (column < 0 || s_unread.AsSpan(at) is not ['R', ..])
                continue;
            s_unread = s_unread.Remove(start, at + 1 - start);
            return (column - 1, row - 1);
        }
        return null;
    }
}
