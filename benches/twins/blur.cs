// Blurs an image of bytes with a 3x3 box.
const int Width = 1000, Height = 700;
var image = new byte[Width * Height];
var blurred = new byte[Width * Height];
for (int i = 0; i < image.Length; i++)
    image[i] = (byte)Seeded.Next(256);
long total = 0;
for (int round = 0; round < 3000; round++)
{
    Blur(image, blurred, Width, Height);
    total += blurred[Seeded.Next(blurred.Length)];
    image[Seeded.Next(image.Length)] ^= 0x55;
}
Console.WriteLine(total);

static void Blur(byte[] source, byte[] target, int width, int height)
{
    for (int y = 1; y < height - 1; y++)
    {
        for (int x = 1; x < width - 1; x++)
        {
            int sum = 0;
            for (int dy = -1; dy <= 1; dy++)
            {
                for (int dx = -1; dx <= 1; dx++)
                    sum += source[(y + dy) * width + x + dx];
            }
            target[y * width + x] = (byte)(sum / 9);
        }
    }
}

static class Seeded
{
    static uint s_state = 1;

    public static int Next(int limit)
    {
        s_state = s_state * 1664525 + 1013904223;
        return (int)(s_state >> 8) % limit;
    }
}
