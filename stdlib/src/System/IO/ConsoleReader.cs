using Minics;

namespace System.IO;

internal sealed class ConsoleReader : TextReader
{
    public override int Peek() => Terminal.ReadChar(false);

    public override int Read() => Terminal.ReadChar(true);

    public override string ReadLine() => Terminal.ReadLine();
}
