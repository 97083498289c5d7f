namespace System.Text;

/// <summary>The console's UTF-8, whose name programs print.</summary>
internal sealed class ConsoleEncoding() : UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
