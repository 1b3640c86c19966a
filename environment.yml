# micromamba create -f environment.yml     (or: conda env create -f environment.yml)
# micromamba run -n puzzlelib puzzlelib lab
name: puzzlelib
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9
  - charset-normalizer>=3.3
  - cloudpickle>=3
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyter_client>=8
  - jupyterlab>=4.2
  - loky>=3.4
  - matplotlib-base>=3.8
  - nbval>=0.11
  - numpy>=1.26
  - pillow>=10.1
  - tqdm>=4.66
  - pip
  - pip:
      - jupyterlab-language-pack-fr-fr
      - python-sat>=1.8.dev13
      - --editable .
