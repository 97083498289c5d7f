// A hash is the same however its input arrives, at each length around the end of a block, and keeps no caller's array.
using System.Security.Cryptography;

byte[] data = [.. Enumerable.Range(0, 40_000).Select(index => (byte)(index * 7))];
byte[] key = data[..100];
HashAlgorithm[] algorithms = [MD5.Create(), SHA1.Create(), SHA256.Create(), new HMACSHA256(key), new HMACMD5(key[..3])];
key[0]++;

foreach (HashAlgorithm algorithm in algorithms)
{
    int[] lengths = [0, 1, 55, 56, 63, 64, 65, 119, 120, 128];
    byte[] all = [.. lengths.SelectMany(length => algorithm.ComputeHash(data, 1, length))];
    Console.WriteLine(Convert.ToHexString(algorithm.ComputeHash(all)));

    byte[] streamed = algorithm.ComputeHash(new MemoryStream(data));
    Console.WriteLine(streamed.SequenceEqual(algorithm.ComputeHash(data)));
    algorithm.Hash![0]++;
    Console.WriteLine(streamed.SequenceEqual(algorithm.Hash));

    algorithm.Dispose();
    try
    {
        algorithm.ComputeHash(data);
    }
    catch (ObjectDisposedException)
    {
        Console.WriteLine("disposed");
    }
}
