#pragma warning disable SYSLIB0001
using System.Text;

const string Sample = "a+b é\u0101\u201C \U0001F600!";
foreach (Encoding e in Encoding.GetEncodings().Select(info => info.GetEncoding()).Append(Encoding.UTF7).Append(new UTF7Encoding(true)))
{
    byte[] bytes = e.GetBytes(Sample);
    Console.WriteLine($"{e} {e.CodePage} {e.HeaderName} {e.EncodingName} {e.WindowsCodePage} {e.IsBrowserSave} {e.IsMailNewsSave} {e.IsReadOnly}");
    Console.WriteLine($"  {e.GetMaxByteCount(9)} {e.GetMaxCharCount(9)} {Convert.ToHexString(e.GetPreamble())} {Convert.ToHexString(bytes)} {e.GetString(bytes)}");
}
byte[][] damaged = [[0x41, 0xE2, 0x82, 0x41], [0, 0x20, 0xD8, 0xD8, 0, 0x68], [0x41, 0, 0xDC, 0xDC], [0x41, 0, 0, 0, 0x42], [0xED, 0xA0, 0x80, 0xF4]];
foreach (EncodingInfo info in Encoding.GetEncodings())
{
    Encoding strict = Encoding.GetEncoding(info.Name, EncoderFallback.ExceptionFallback, DecoderFallback.ExceptionFallback);
    Encoding marked = Encoding.GetEncoding(info.CodePage, new EncoderReplacementFallback("(e)"), new DecoderReplacementFallback("(d)"));
    Console.WriteLine($"{info.DisplayName} {marked.GetMaxByteCount(4)} {marked.GetMaxCharCount(4)} {strict.Equals(marked)} {strict.IsReadOnly}");
    foreach (string text in new[] { "ab\uD801c", "a\uDC00", "ab\uD801", "é\U0001F600" })
        Show(marked.GetString(marked.GetBytes(text)), () => strict.GetByteCount(text));
    foreach (byte[] bytes in damaged)
        Show(Uri.EscapeDataString(marked.GetString(bytes)), () => strict.GetString(bytes).Length);
}
foreach (Encoding e in Encoding.GetEncodings().Select(info => info.GetEncoding()).Append(Encoding.UTF7))
{
    Encoder encoder = e.GetEncoder();
    Decoder decoder = e.GetDecoder();
    var (buffer, chars, length, count) = (new byte[99], new char[99], 0, 0);
    foreach (char c in Sample)
        length += encoder.GetBytes([c], 0, 1, buffer, length, false);
    for (int i = 0; i < length; i++)
        count += decoder.GetChars(buffer, i, 1, chars, count);
    Console.WriteLine($"  {Convert.ToHexString(buffer, 0, length)} {new string(chars, 0, count)}");
}
Show("", () => new StreamReader(new MemoryStream([0xEF, 0xBB, 0xBF, 0xFF]), new UTF8Encoding(true, true)).ReadToEnd());
Show("", () => new StreamReader(new MemoryStream([0, 0, 0xFE, 0xFF, 0, 0, 0, 0x41])).ReadToEnd());

static void Show(string replaced, Func<object> strict)
{
    try { Console.WriteLine($"  {replaced} {strict()}"); }
    catch (ArgumentException e) { Console.WriteLine($"  {replaced} {e.GetType().Name}: {e.Message}"); }
}
