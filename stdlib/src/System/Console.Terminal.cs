using Minics;
using Minics.Terminals;

namespace System;

/// <summary>Colours, the cursor and keys. Escape sequences are written only to a terminal.</summary>
public static partial class Console
{
    private const ConsoleColor Unknown = (ConsoleColor)(-1);
    // Boxed, so that no thread sees one half written.
    private static object s_foreground;
    private static object s_background;
    private static object s_showsColors;

    private static object s_handlersGate;
    private static ConsoleCancelEventHandler s_cancelHandlers;

    public static event ConsoleCancelEventHandler CancelKeyPress
    {
        add
        {
            lock (Once.Gate(ref s_handlersGate))
            {
                s_cancelHandlers += value;
                Interrupts.Listen(IsCancelled);
            }
        }
        remove
        {
            lock (Once.Gate(ref s_handlersGate))
            {
                s_cancelHandlers -= value;
                Interrupts.Keep(s_cancelHandlers != null);
            }
        }
    }

    public static bool TreatControlCAsInput
    {
        get;
        set
        {
            field = value && !IsInputRedirected;
            Terminal.ReadControlC(field);
        }
    }

    public static ConsoleColor ForegroundColor
    {
        get => (ConsoleColor?)s_foreground ?? Unknown;
        set => s_foreground = Paint(value, 30);
    }

    public static ConsoleColor BackgroundColor
    {
        get => (ConsoleColor?)s_background ?? Unknown;
        set => s_background = Paint(value, 40);
    }

    public static int WindowWidth
    {
        get => Screen.Size.Width;
        set => throw new PlatformNotSupportedException();
    }

    public static int WindowHeight
    {
        get => Screen.Size.Height;
        set => throw new PlatformNotSupportedException();
    }

    public static int BufferWidth
    {
        get => Screen.Size.Width;
        set => throw new PlatformNotSupportedException();
    }

    public static int BufferHeight
    {
        get => Screen.Size.Height;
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
        set => Screen.Control(value ? "\e[?25h" : "\e[?25l");
    }

    public static string Title
    {
        get => throw new PlatformNotSupportedException();
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            // A control character could end the title and start a command.
            Screen.Control("\e]0;" + new string(Array.FindAll(value.ToCharArray(), c => !char.IsControl(c))) + "\a");
        }
    }

    public static bool KeyAvailable =>
        IsInputRedirected
            ? throw new InvalidOperationException(
                "Cannot see if a key has been pressed when either application does not have a console or when console "
                    + "input has been redirected from a file. Try Console.In.Peek.")
            : Keyboard.HasKey();

    public static void ResetColor()
    {
        s_foreground = s_background = null;
        SendColor("39;49");
    }

    public static void Clear() => Screen.Control("\e[H\e[2J\e[3J");

    public static void Beep()
    {
        if (!IsOutputRedirected)
            Screen.Send(Terminal.Output, "\a");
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
                "The value must be greater than or equal to zero and less than the console's buffer size in that "
                    + "dimension.");
        Screen.Control(Screen.MoveTo(left, top));
    }

    public static (int Left, int Top) GetCursorPosition() =>
        IsInputRedirected || !Screen.IsCapable ? (0, 0) : Keyboard.AskCursorPosition();

    public static ConsoleKeyInfo ReadKey() => ReadKey(false);

    public static ConsoleKeyInfo ReadKey(bool intercept) =>
        IsInputRedirected
            ? throw new InvalidOperationException(
                "Cannot read keys when either application does not have a console or when console input has been "
                    + "redirected. Try Console.Read.")
            : LineEditor.Instance.ReadKey(echoes: !intercept);

    private static bool IsCancelled(ConsoleSpecialKey key)
    {
        var press = new ConsoleCancelEventArgs(key);
        s_cancelHandlers?.Invoke(null, press);
        return press.Cancel;
    }

    /// <summary>ConsoleColor has blue in its lowest bit, where a terminal has red.</summary>
    private static ConsoleColor Paint(ConsoleColor color, int firstCode)
    {
        const int Default = 9;
        const int Bright = 60;
        int bits = (int)color;
        if (color != Unknown && (uint)bits > 15)
            throw new ArgumentException(
                "The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");
        int hue = ((bits & 1) << 2) + (bits & 2) + ((bits & 4) >> 2);
        SendColor((firstCode + (color == Unknown ? Default : bits >= 8 ? Bright + hue : hue)).ToString());
        return color;
    }

    private static void SendColor(string codes)
    {
        if ((bool)(s_showsColors ??= Screen.ShowsColors))
            Screen.Send(Terminal.Output, "\e[" + codes + "m");
    }
}
