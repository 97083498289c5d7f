using System.IO;
using System.Text;
using Minics;
using Minics.Terminals;

namespace System;

/// <summary>The standard streams and their encodings.</summary>
public static partial class Console
{
    /// <summary>
    /// Null until a program replaces the stream or asks for its object. Till then text goes straight to the natives.
    /// </summary>
    private static TextWriter s_out;

    private static TextWriter s_error;
    private static TextReader s_in;
    private static TextReader s_decodedInput;
    private static Encoding s_outputEncoding;
    private static Encoding s_inputEncoding;
    private static bool s_isOutReplaced;
    private static bool s_isErrorReplaced;

    public static TextWriter Out => s_out ?? Once.Set(ref s_out, NewWriter(Terminal.Output));

    public static TextWriter Error => s_error ?? Once.Set(ref s_error, NewWriter(Terminal.Error));

    public static TextReader In => s_in ?? Once.Set(ref s_in, new ConsoleReader());

    public static bool IsInputRedirected => !Terminal.IsTerminal(Terminal.Input);

    public static bool IsOutputRedirected => !Terminal.IsTerminal(Terminal.Output);

    public static bool IsErrorRedirected => !Terminal.IsTerminal(Terminal.Error);

    public static Encoding OutputEncoding
    {
        get => s_outputEncoding ??= LocaleEncoding();
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            s_outputEncoding = value;
            if (!s_isOutReplaced)
                s_out = value is UTF8Encoding && Terminal.OtherCharset() == null ? null : NewWriter(Terminal.Output);
            if (!s_isErrorReplaced)
                s_error = null;
        }
    }

    public static Encoding InputEncoding
    {
        get => s_inputEncoding ??= LocaleEncoding();
        set
        {
            ArgumentNullException.ThrowIfNull(value);
            s_inputEncoding = value;
            s_decodedInput = null;
            Keyboard.ForgetEncoding();
            s_in = value is UTF8Encoding ? null : DecodedInput;
        }
    }

    /// <summary>Standard input, where the natives cannot read it as text.</summary>
    internal static TextReader DecodedInput =>
        s_decodedInput ?? Once.Set(ref s_decodedInput, TextReader.Synchronized(NewDecodedInput()));

    public static void SetOut(TextWriter newOut)
    {
        ArgumentNullException.ThrowIfNull(newOut);
        s_out = Synchronized(newOut);
        s_isOutReplaced = true;
    }

    public static void SetError(TextWriter newError)
    {
        ArgumentNullException.ThrowIfNull(newError);
        s_error = Synchronized(newError);
        s_isErrorReplaced = true;
    }

    public static void SetIn(TextReader newIn)
    {
        ArgumentNullException.ThrowIfNull(newIn);
        s_in = newIn as ConsoleReader ?? TextReader.Synchronized(newIn);
    }

    public static Stream OpenStandardInput() => new ConsoleStream(Terminal.Input);

    public static Stream OpenStandardInput(int bufferSize) => OpenStream(Terminal.Input, bufferSize);

    public static Stream OpenStandardOutput() => new ConsoleStream(Terminal.Output);

    public static Stream OpenStandardOutput(int bufferSize) => OpenStream(Terminal.Output, bufferSize);

    public static Stream OpenStandardError() => new ConsoleStream(Terminal.Error);

    public static Stream OpenStandardError(int bufferSize) => OpenStream(Terminal.Error, bufferSize);

    public static string ReadLine() => s_in is { } reader ? reader.ReadLine() : Terminal.ReadLine();

    public static int Read() => s_in is { } reader ? reader.Read() : Terminal.ReadChar(true);

    /// <summary>.NET documents the size as having no effect.</summary>
    private static Stream OpenStream(int stream, int bufferSize)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(bufferSize);
        return new ConsoleStream(stream);
    }

    /// <summary>The console's own writer takes its own lock.</summary>
    private static TextWriter Synchronized(TextWriter writer) =>
        writer is ConsoleWriter || writer == TextWriter.Null ? writer : TextWriter.Synchronized(writer);

    private static TextReader NewDecodedInput() =>
        IsInputRedirected
            ? new StreamReader(OpenStandardInput(), InputEncoding, false, -1, leaveOpen: true)
            : LineEditor.Instance;

    private static TextWriter NewWriter(int stream)
    {
        bool isUtf8 = s_outputEncoding == null ? Terminal.OtherCharset() == null : s_outputEncoding is UTF8Encoding;
        return isUtf8
            ? new ConsoleWriter(stream)
            : TextWriter.Synchronized(StreamWriter.ForConsole(new ConsoleStream(stream), OutputEncoding));
    }

    /// <summary>As on .NET, a character set that is not known is taken for UTF-8.</summary>
    private static Encoding LocaleEncoding()
    {
        try
        {
            return Terminal.OtherCharset() is string name ? Encoding.GetEncoding(name) : new ConsoleEncoding();
        }
        catch (Exception unknown) when (unknown is ArgumentException or NotSupportedException)
        {
            return new ConsoleEncoding();
        }
    }
}
