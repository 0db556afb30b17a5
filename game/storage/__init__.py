"""What is kept on the device. The storage and the clock are passed in."""
