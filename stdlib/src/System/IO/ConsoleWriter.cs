using System.Text;
using Minics;

namespace System.IO;

internal sealed class ConsoleWriter : TextWriter
{
    private readonly int _stream;

    public ConsoleWriter(int stream) => _stream = stream;

    public override Encoding Encoding => Console.OutputEncoding;

    public override void Write(char value) => Terminal.WriteChars(_stream, ref value, 1);

    public override void Write(string value) => Terminal.Write(_stream, value, false);

    public override void Write(char[] buffer, int index, int count) => Write(new ReadOnlySpan<char>(buffer, index, count));

    public override void Write(ReadOnlySpan<char> buffer) => Terminal.WriteChars(_stream, ref buffer._reference, buffer.Length);

    public override void Flush() => Terminal.Flush();
}
