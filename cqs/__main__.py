from cqs.cli import main

main(prog_name="cqs")
