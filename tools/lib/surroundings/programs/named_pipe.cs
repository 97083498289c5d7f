// Passes text through a named pipe, from one thread to another.
using var keeper = new FileStream("pipe", FileMode.Open, FileAccess.ReadWrite, FileShare.ReadWrite);
using var reader = new StreamReader("pipe");
Console.WriteLine($"can seek: {reader.BaseStream.CanSeek}");
Task writing = Task.Run(() =>
{
    Thread.Sleep(20);
    File.WriteAllText("pipe", "through\n");
});
Console.WriteLine($"read: {reader.ReadLine()}");
writing.Wait();
