// Bytes and bits: CRC-32, FNV, a rotating mixer and a histogram.
using System.Numerics;

var data = new byte[1 << 20];
new Random(23).NextBytes(data);
var table = new uint[256];
for (uint i = 0; i < 256; i++)
    table[i] = Enumerable.Range(0, 8).Aggregate(i, (bits, _) => (bits & 1) != 0 ? 0xEDB88320 ^ bits >> 1 : bits >> 1);
ulong total = 0;
for (int round = 0; round < 50; round++)
{
    uint crc = ~0u, mixed = 1;
    ulong fnv = 14695981039346656037;
    var counts = new int[256];
    foreach (byte b in data)
        crc = table[(crc ^ b) & 0xFF] ^ crc >> 8;
    for (int i = 0; i < data.Length; i++)
    {
        fnv = (fnv ^ data[i]) * 1099511628211;
        counts[data[i]]++;
    }
    for (int i = 0; i + 4 <= data.Length; i += 4)
    {
        uint word = BitConverter.ToUInt32(data, i);
        mixed = BitOperations.RotateLeft(mixed + word, 7) ^ (mixed << 13 | mixed >> 19) + (uint)BitOperations.PopCount(word);
    }
    total += crc + fnv + mixed + (ulong)counts[round];
    data[round] = (byte)total;
}
Console.WriteLine(total);
