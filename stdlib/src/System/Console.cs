using System.IO;
using System.Text;
using Minics;

namespace System;

public static partial class Console
{
    /// <summary>
    /// Null until a program redirects the stream or asks for its object; till then text goes straight to the
    /// natives.
    /// </summary>
    private static TextWriter s_out;

    private static TextWriter s_error;
    private static TextReader s_in;
    private static Encoding s_outputEncoding;
    private static Encoding s_inputEncoding;
    private static bool s_isOutReplaced;
    private static bool s_isErrorReplaced;

    public static TextWriter Out => s_out ?? (s_out = new ConsoleWriter(Terminal.Output));

    public static TextWriter Error => s_error ?? (s_error = new ConsoleWriter(Terminal.Error));

    public static TextReader In => s_in ?? (s_in = new ConsoleReader());

    public static bool IsInputRedirected => !Terminal.IsTerminal(Terminal.Input);

    public static bool IsOutputRedirected => !Terminal.IsTerminal(Terminal.Output);

    public static bool IsErrorRedirected => !Terminal.IsTerminal(Terminal.Error);

    /// <summary>The natives speak UTF-8, so any other encoding goes through a writer or a reader.</summary>
    public static Encoding OutputEncoding
    {
        get => s_outputEncoding ??= new UTF8Encoding(false);
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            s_outputEncoding = value;
            if (!s_isOutReplaced)
                s_out = value is UTF8Encoding ? null : StreamWriter.ForConsole(OpenStandardOutput(), value);
            if (!s_isErrorReplaced)
                s_error = value is UTF8Encoding ? null : StreamWriter.ForConsole(OpenStandardError(), value);
        }
    }

    public static Encoding InputEncoding
    {
        get => s_inputEncoding ??= new UTF8Encoding(false);
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            s_inputEncoding = value;
            s_in = value is UTF8Encoding ? null : new StreamReader(OpenStandardInput(), value, false);
        }
    }

    public static void SetOut(TextWriter newOut)
    {
        ArgumentNullException.ThrowIfNull(newOut, nameof(newOut));
        s_out = newOut;
        s_isOutReplaced = true;
    }

    public static void SetError(TextWriter newError)
    {
        ArgumentNullException.ThrowIfNull(newError, nameof(newError));
        s_error = newError;
        s_isErrorReplaced = true;
    }

    public static void SetIn(TextReader newIn)
    {
        ArgumentNullException.ThrowIfNull(newIn, nameof(newIn));
        s_in = newIn;
    }

    public static Stream OpenStandardInput() => new ConsoleStream(Terminal.Input);

    public static Stream OpenStandardInput(int bufferSize) => OpenStandardInput();

    public static Stream OpenStandardOutput() => new ConsoleStream(Terminal.Output);

    public static Stream OpenStandardOutput(int bufferSize) => OpenStandardOutput();

    public static Stream OpenStandardError() => new ConsoleStream(Terminal.Error);

    public static Stream OpenStandardError(int bufferSize) => OpenStandardError();

    public static string ReadLine() => s_in == null ? Terminal.ReadLine() : s_in.ReadLine();

    public static int Read() => s_in == null ? Terminal.ReadChar(true) : s_in.Read();

    public static void WriteLine() => WriteLine("");

    public static void Write(string value)
    {
        if (s_out == null)
            Terminal.Write(Terminal.Output, value, false);
        else
            s_out.Write(value);
    }

    public static void Write(bool value) => Write(value.ToString());

    public static void Write(char value) => Write(value.ToString());

    public static void Write(int value) => Write(Integers.Text(value, true));

    public static void Write(uint value) => Write(value.ToString());

    public static void Write(long value) => Write(value.ToString());

    public static void Write(ulong value) => Write(value.ToString());

    public static void Write(float value) => Write(value.ToString());

    public static void Write(double value) => Write(value.ToString());

    public static void Write(decimal value) => Write(value.ToString());

    public static void Write(object value) => Write(Text(value));

    public static void Write(char[] buffer) => Write(new string(buffer));

    public static void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));

    public static void Write(ReadOnlySpan<char> value) => Write(value.ToString());

    public static void Write(string format, object arg0) => Write(format, new object[] { arg0 });

    public static void Write(string format, object arg0, object arg1) => Write(format, new object[] { arg0, arg1 });

    public static void Write(string format, object arg0, object arg1, object arg2) =>
        Write(format, new object[] { arg0, arg1, arg2 });

    public static void Write(string format, params object[] arg) =>
        Write(CompositeFormat.Format(null, format, arg ?? new object[2]));

    public static void Write(string format, params ReadOnlySpan<object> arg) => Write(format, arg.ToArray());

    public static void WriteLine(string value)
    {
        if (s_out == null)
            Terminal.Write(Terminal.Output, value, true);
        else
            s_out.WriteLine(value);
    }

    public static void WriteLine(bool value) => WriteLine(value.ToString());

    public static void WriteLine(char value) => WriteLine(value.ToString());

    public static void WriteLine(int value) => WriteLine(Integers.Text(value, true));

    public static void WriteLine(uint value) => WriteLine(value.ToString());

    public static void WriteLine(long value) => WriteLine(value.ToString());

    public static void WriteLine(ulong value) => WriteLine(value.ToString());

    public static void WriteLine(float value) => WriteLine(value.ToString());

    public static void WriteLine(double value) => WriteLine(value.ToString());

    public static void WriteLine(decimal value) => WriteLine(value.ToString());

    public static void WriteLine(object value) => WriteLine(Text(value));

    public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));

    public static void WriteLine(char[] buffer, int index, int count) => WriteLine(new string(buffer, index, count));

    public static void WriteLine(ReadOnlySpan<char> value) => WriteLine(value.ToString());

    public static void WriteLine(string format, object arg0) => WriteLine(format, new object[] { arg0 });

    public static void WriteLine(string format, object arg0, object arg1) => WriteLine(format, new object[] { arg0, arg1 });

    public static void WriteLine(string format, object arg0, object arg1, object arg2) =>
        WriteLine(format, new object[] { arg0, arg1, arg2 });

    public static void WriteLine(string format, params object[] arg) =>
        WriteLine(CompositeFormat.Format(null, format, arg ?? new object[2]));

    public static void WriteLine(string format, params ReadOnlySpan<object> arg) => WriteLine(format, arg.ToArray());

    private static string Text(object value) =>
        !(value is IConvertibleValue) && value is IFormattable formattable ? formattable.ToString(null, null) : value?.ToString();
}
