using System;

namespace Minics.Terminals;

/// <summary>
/// Writes to the terminal itself, whatever has become of Console.Out. Its sequences are those of ECMA-48.
/// </summary>
internal static class Screen
{
    /// <summary>Whether TERM names a terminal that has control sequences.</summary>
    public static bool IsCapable => Kind is not ("" or "dumb" or "unknown");

    /// <summary>Follows no-color.org, and .NET's switch for colours in redirected output.</summary>
    public static bool ShowsColors =>
        IsCapable && (Console.IsOutputRedirected
            ? AreColorsForced()
            : Environment.GetEnvironmentVariable("NO_COLOR") == null);

    /// <summary>
    /// With no terminal to ask, .NET takes the size that TERM's description gives, which is nearly always this.
    /// </summary>
    public static (int Width, int Height) Size => Terminal.Size() is >= 0 and var size
        ? (size & 0xFFFF, size >> 16)
        : Kind switch
        {
            "" => (0, 0),
            "dumb" => (80, -1),
            _ => (80, 24)
        };

    private static string Kind => field ??= Host.Variable("TERM") ?? "";

    /// <summary>Sends a control sequence, if standard output is a terminal that has them.</summary>
    public static void Control(string sequence)
    {
        if (!Console.IsOutputRedirected && IsCapable)
            Send(Terminal.Output, sequence);
    }

    /// <summary>Shows text to whoever is typing, even when standard output goes elsewhere.</summary>
    public static void Echo(string text) => Send(Console.IsOutputRedirected ? Terminal.Input : Terminal.Output, text);

    public static void Send(int stream, string text)
    {
        byte[] bytes = Console.OutputEncoding.GetBytes(text);
        int status = Terminal.WriteBytes(stream, ref bytes.AsSpan()._reference, bytes.Length);
        // Standard input may be open only for reading, and then there is no echo.
        if (stream != Terminal.Input)
            Terminal.Check(status);
    }

    public static string MoveTo(int left, int top) => "\e[" + (top + 1) + ";" + (left + 1) + "H";

    private static bool AreColorsForced() =>
        Environment.GetEnvironmentVariable("DOTNET_SYSTEM_CONSOLE_ALLOW_ANSI_COLOR_REDIRECTION") is string setting
            && (setting == "1" || setting.Equals("true", StringComparison.OrdinalIgnoreCase));
}
