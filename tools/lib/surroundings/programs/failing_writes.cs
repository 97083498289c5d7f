// Writes to a standard output that takes nothing, in each of the ways.
Try(() => Console.WriteLine("line"));
Try(() => Console.Write(1));
Try(() => Console.Out.Write('c'));
Try(() => Console.OpenStandardOutput().WriteByte(65));

static void Try(Action write)
{
    try
    {
        write();
        Console.Error.WriteLine("written");
    }
    catch (Exception e)
    {
        Console.Error.WriteLine($"{e.GetType().Name}: {e.Message}");
    }
}
