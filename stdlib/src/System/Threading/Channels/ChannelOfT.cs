namespace System.Threading.Channels;

public abstract class Channel<T> : Channel<T, T> { }
