// Guid's bytes and five formats, and the texts that Guid and Version refuse.
using System.Runtime.InteropServices;

var id = new Guid("00112233-4455-6677-8899-aabbccddeeff");
Console.WriteLine(Convert.ToHexString(MemoryMarshal.AsBytes(new[] { id }.AsSpan())));
Console.WriteLine(Convert.ToHexString(id.ToByteArray(bigEndian: true)));
foreach (string format in new[] { "N", "D", "B", "P", "X" })
    Console.WriteLine($"{id.ToString(format)} {Guid.ParseExact(id.ToString(format).ToUpperInvariant(), format) == id}");

string[] guids = ["0011223344556677", "00112233-4455-6677-8899_aabbccddeeff", "0011223g-4455-6677-8899-aabbccddeeff",
    "{00112233-4455-6677-8899-aabbccddeeff)", "{0x1, 0x2, 0x3, {0x4,0x5,0x6,0x7,0x8,0x9,0xa,0xb}}"];
foreach (string text in guids)
    Show(() => Guid.Parse(text));
foreach (string text in new[] { "1.2", " 1. 2 .3", "1", "1.2.-3", "1.x", "1.2.3.4.5", "1.99999999999" })
    Show(() => Version.Parse(text));
Show(() => new Version(1, 2).ToString(3));
Show(() => Guid.CreateVersion7(DateTimeOffset.FromUnixTimeMilliseconds(0x0123456789AB)).ToString()[..15]);

static void Show(Func<object> make)
{
    try
    {
        Console.WriteLine(make());
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{failure.GetType().Name}: {failure.Message}");
    }
}
