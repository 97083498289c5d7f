using System.Drawing;
using Minics;

namespace System;

/// <summary>Colours, the cursor and keys. Escape sequences are written only to a terminal.</summary>
public static partial class Console
{
    private const ConsoleColor Unknown = (ConsoleColor)(-1);
    private static ConsoleColor? s_foreground;
    private static ConsoleColor? s_background;

    public static ConsoleColor ForegroundColor
    {
        get => s_foreground ?? Unknown;
        set => s_foreground = Paint(value, 30);
    }

    public static ConsoleColor BackgroundColor
    {
        get => s_background ?? Unknown;
        set => s_background = Paint(value, 40);
    }

    public static int WindowWidth
    {
        get => Size().Width;
        set => throw new PlatformNotSupportedException();
    }

    public static int WindowHeight
    {
        get => Size().Height;
        set => throw new PlatformNotSupportedException();
    }

    public static int BufferWidth
    {
        get => Size().Width;
        set => throw new PlatformNotSupportedException();
    }

    public static int BufferHeight
    {
        get => Size().Height;
        set => throw new PlatformNotSupportedException();
    }

    public static int LargestWindowWidth => WindowWidth;

    public static int LargestWindowHeight => WindowHeight;

    public static int WindowLeft
    {
        get => 0;
        set => throw new PlatformNotSupportedException();
    }

    public static int WindowTop
    {
        get => 0;
        set => throw new PlatformNotSupportedException();
    }

    public static int CursorSize
    {
        get => 100;
        set => throw new PlatformNotSupportedException();
    }

    public static bool CapsLock => throw new PlatformNotSupportedException();
    public static bool NumberLock => throw new PlatformNotSupportedException();

    public static int CursorLeft
    {
        get => GetCursorPosition().Left;
        set => SetCursorPosition(value, CursorTop);
    }

    public static int CursorTop
    {
        get => GetCursorPosition().Top;
        set => SetCursorPosition(CursorLeft, value);
    }

    public static bool CursorVisible
    {
        get => throw new PlatformNotSupportedException();
        set => Send(value ? "[?25h" : "[?25l");
    }

    public static string Title
    {
        get => throw new PlatformNotSupportedException();
        set => Send("]0;" + string.Concat(Array.FindAll(value.ToCharArray(), c => !char.IsControl(c))) + "\a");
    }

    public static bool KeyAvailable =>
        IsInputRedirected
            ? throw new InvalidOperationException(
                "Cannot see if a key has been pressed when either application does not have a console or when console input has been redirected from a file. Try Console.In.Peek.")
            : Keyboard.HasKey();

    public static void ResetColor()
    {
        s_foreground = s_background = null;
        Send("[39;49m");
    }

    public static void Clear() => Send("[H\u001B[2J");

    public static void Beep()
    {
        if (!IsOutputRedirected)
            Terminal.Write(Terminal.Output, "\a", false);
    }

    public static void Beep(int frequency, int duration) => throw new PlatformNotSupportedException();

    public static void SetWindowSize(int width, int height) => throw new PlatformNotSupportedException();

    public static void SetBufferSize(int width, int height) => throw new PlatformNotSupportedException();

    public static void SetWindowPosition(int left, int top) => throw new PlatformNotSupportedException();

    public static void SetCursorPosition(int left, int top)
    {
        if ((uint)left >= short.MaxValue || (uint)top >= short.MaxValue)
            throw new ArgumentOutOfRangeException(
                (uint)left >= short.MaxValue ? nameof(left) : nameof(top),
                (uint)left >= short.MaxValue ? left : top,
                "The value must be greater than or equal to zero and less than the console's buffer size in that dimension.");
        Send("[" + (top + 1) + ";" + (left + 1) + "H");
    }

    public static (int Left, int Top) GetCursorPosition() =>
        IsInputRedirected || IsOutputRedirected ? default(ValueTuple<int, int>) : Keyboard.AskCursorPosition();

    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        if (IsInputRedirected)
            throw new InvalidOperationException(
                "Cannot read keys when either application does not have a console or when console input has been redirected. Try Console.Read.");
        ConsoleKeyInfo key = Keyboard.ReadKey();
        if (!intercept && key.KeyChar != '\0')
            Write(key.KeyChar);
        return key;
    }

    private static void Send(string sequence)
    {
        if (!IsOutputRedirected)
            Terminal.Write(Terminal.Output, "\u001B" + sequence, false);
    }

    /// <summary>ConsoleColor has blue in its lowest bit, where a terminal has red.</summary>
    private static ConsoleColor Paint(ConsoleColor color, int firstCode)
    {
        int bits = (int)color;
        if (color != Unknown && (uint)bits > 15)
            throw new ArgumentException(
                "The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");
        Send(
            "["
                + (firstCode + (color == Unknown ? 9 : ((bits & 1) << 2) + (bits & 2) + ((bits & 4) >> 2) + (bits >= 8 ? 60 : 0)))
                + "m");
        return color;
    }

    /// <summary>With no terminal to ask, .NET takes the size that TERM's description gives, which is nearly always this.</summary>
    private static (int Width, int Height) Size() =>
        Terminal.Size() is not 0 and var size ? (size & 0xFFFF, size >> 16) : Environment.GetEnvironmentVariable("TERM") switch
        {
            null or "" => (0, 0),
            "dumb" => (80, -1),
            _ => (80, 24)
        };
}
