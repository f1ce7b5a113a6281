"""Where sound comes from and goes to: microphones, speakers and files."""
